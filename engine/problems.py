"""What a player can be refused for. game/text/problems.py has the sentence for each."""

from enum import Enum, auto


class Problem(Enum):
    ENGINE_STOPPED = auto()
    # Moves
    GAME_OVER = auto()
    MOVE_AFTER_END = auto()
    NO_MOVE_TO_CHOOSE = auto()
    CELL_OFF_BOARD = auto()
    CELL_TAKEN = auto()
    CELL_UNSUPPORTED = auto()
    COLUMN_FULL = auto()
    PEG_FULL = auto()
    NO_SUCH_COLUMN = auto()
    NO_SUCH_NUMBERED_COLUMN = auto()
    NO_SUCH_ROW = auto()
    NO_SUCH_LAYER = auto()

    # Boards
    NOT_A_BOARD = auto()
    BOARD_OUT_OF_RANGE = auto()
    FLAT_SIDES = auto()
    CUBE_SIDES = auto()
    LINE_LENGTH = auto()

    # Notation
    TEXT_TOO_LONG = auto()
    NOT_A_SIDE = auto()
    NOT_A_CELL = auto()
    NO_MOVE_WRITTEN = auto()
    SEVERAL_MOVES = auto()
    MOVE_OR_NUMBER = auto()
    MOVE_ILLEGAL = auto()
    MOVE_UNREADABLE = auto()
    NEEDS_PEG = auto()
    NEEDS_CUBE_CELL = auto()
    NEEDS_COLUMN = auto()
    NEEDS_FLAT_CELL = auto()

    # Players and their limits
    NOT_A_PLAYER = auto()
    NOT_A_RUNG = auto()
    PLAYER_DEPTH = auto()
    NOT_A_COMPUTER = auto()
    SECONDS_LIMIT = auto()
    NODES_LIMIT = auto()
    DEPTH_LIMIT = auto()

    # Set-ups
    SETUP_WITHOUT_SIDE = auto()
    SETUP_UNREADABLE = auto()
    SETUP_REPEATS = auto()
    PIECE_FLOATS = auto()
    BOTH_HAVE_LINES = auto()

    # Files of games
    FILE_TOO_LARGE = auto()
    NOT_PLAIN_TEXT = auto()
    NO_GAME = auto()
    IN_GAME = auto()
    OPEN_COMMENT = auto()
    OPEN_VARIATION = auto()
    STRAY_BRACKET = auto()
    TOO_MANY_VARIATIONS = auto()
    VARIATIONS_TOO_DEEP = auto()
    NOT_A_DATE = auto()
    NOT_A_TAG = auto()
    NOT_A_RESULT = auto()
    TAG_TWICE = auto()
    GAME_TOO_LONG = auto()
    GAME_WITHOUT_MOVES = auto()
    WRONG_RESULT = auto()
    SEVERAL_BOARDS = auto()

    # Puzzles
    NOT_A_PUZZLE_ID = auto()
    NOT_A_PUZZLE = auto()
    PUZZLE_TOO_HARD = auto()
    PUZZLE_FILE_VERSION = auto()

    # The lab's keys
    SEARCH_DEPTH = auto()
    NOT_AN_ALGORITHM = auto()
    NOT_A_SCORE = auto()
    NOT_AN_EVALUATION = auto()
    NOT_A_TECHNIQUE = auto()
    NOT_AN_EXPERIMENT = auto()
    HUMAN_IN_MATCH = auto()
    OPTION_OUT_OF_RANGE = auto()

    # The lab's trees
    TREE_TECHNIQUES = auto()
    TREE_TOO_LONG = auto()
    TREE_TOO_DEEP = auto()
    TREE_TOO_WIDE = auto()
    TREE_STRAY_BRACKET = auto()
    TREE_OPEN_BRACKET = auto()
    TREE_EMPTY_BRACKETS = auto()
    TREE_STRAY_COMMA = auto()
    TREE_BAD_NUMBER = auto()
    TREE_WITHOUT_ROOT = auto()
    SEEDED_TREE_SIZE = auto()
    NOT_A_PATH = auto()
    TOO_MANY_UNFOLDED = auto()
    NO_SUCH_NODE = auto()

    # Links
    LINK_TOO_LONG = auto()
    LINK_KEY_TWICE = auto()
    LINK_SIDE = auto()

    # Storage
    SETTINGS_UNREADABLE = auto()
    LATEST_GAME_UNREADABLE = auto()
    GAMES_UNREADABLE = auto()
    PUZZLES_UNREADABLE = auto()
    RECORD_UNREADABLE = auto()
    RECORD_SET_ASIDE = auto()
    RECORD_NOT_COPIED = auto()
    GAME_SET_ASIDE = auto()
    GAMES_SET_ASIDE = auto()
    CANNOT_SAVE = auto()
    STORAGE_REFUSED = auto()
    TOO_MANY_GAMES = auto()
    FILE_NOT_OPENED = auto()
    BACKUP_DAMAGED = auto()
    BACKUP_GAME_DAMAGED = auto()
    BACKUP_TOO_NEW = auto()

    # Links to games
    LINK_ID = auto()
    LINK_SEAT_AGAINST_COMPUTER = auto()
    LINK_SERIES = auto()
    LINK_RESULT = auto()
