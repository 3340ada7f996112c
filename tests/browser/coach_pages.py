"""A quick link to each of the coach's pages, for the tests that visit every screen."""

COACH_PAGES = {
    "tutorial": "page=tutorial&lesson=5",
    "puzzles": "page=puzzles&puzzle=daily",
    "analysis": "page=analysis&board=tictactoe&moves=b2,b1",
    "review": "page=review&board=tictactoe&x=hard&o=human&moves=b2,b1,a1,c3,a3,a2,c1",
    "games": "page=games",
}
