"""The sentence for each `Problem`. Its fields are the details that are raised with it.

A `cause` is another problem's whole sentence. A `key` or a `tag` is spelt as in a link or a file.
"""

from collections.abc import Mapping

from qubic.engine.errors import Detail
from qubic.engine.problems import Problem

TEMPLATES = {
    Problem.ENGINE_STOPPED: "The engine keeps stopping. Reload the game to carry on.",
    # Moves
    Problem.MOVE_AFTER_END: "The game is already over.",
    Problem.NO_MOVE_TO_CHOOSE: "The game is already over, so there is no move to choose.",
    Problem.CELL_OFF_BOARD: "That cell is off the board.",
    Problem.CELL_TAKEN: "That cell is already taken.",
    Problem.CELL_UNSUPPORTED: "The cell below that one is empty, so a piece would fall.",
    Problem.COLUMN_FULL: "That column is full.",
    Problem.PEG_FULL: "That peg is full.",
    Problem.NO_SUCH_COLUMN: "That is off the board: the columns run from a to {letter}.",
    Problem.NO_SUCH_NUMBERED_COLUMN: (
        "That is off the board: the columns run from a to {letter} (1 to {last})."
    ),
    Problem.NO_SUCH_ROW: "That is off the board: the rows run from 1 to {last}.",
    Problem.NO_SUCH_LAYER: "That is off the board: the layers run from 1 to {last}.",
    # Boards
    Problem.NOT_A_BOARD: (
        '"{text}" is not a board. Write a size such as 4x4x4 or 7x6-k4-gravity, or one of '
        "{choices}."
    ),
    Problem.BOARD_OUT_OF_RANGE: 'The board "{text}" is out of range. {cause}',
    Problem.FLAT_SIDES: "A flat board's sides run from {least} to {most}.",
    Problem.CUBE_SIDES: "A cube's sides run from {least} to {most}.",
    Problem.LINE_LENGTH: (
        "The line length runs from {least} to the board's longest side, which is {most}."
    ),
    # Notation
    Problem.TEXT_TOO_LONG: "The text is too long: the limit is {kilobytes} KB.",
    Problem.NOT_A_SIDE: '"{text}" is not a side. Choose X or O.',
    Problem.CELL_NOT_TEXT: 'A cell is text, such as "{example}", but this is {text}.',
    Problem.NOT_A_CELL: '"{text}" is not a cell. Write one like {example}.',
    Problem.NO_MOVE_WRITTEN: "There is no move to read. {cause}",
    Problem.SEVERAL_MOVES: '"{text}" is not a single move. {cause}',
    Problem.MOVE_OR_NUMBER: (
        'Move {number}, "{text}", could be a move or a move number. Leave out the dot, or '
        "number the moves in order from 1."
    ),
    Problem.MOVE_ILLEGAL: 'Move {number}, "{text}", can\'t be played. {cause}',
    Problem.MOVE_UNREADABLE: 'Move {number}, "{text}", can\'t be read. {cause}',
    Problem.NEEDS_PEG: "Write the peg's column and row, like {example}.",
    Problem.NEEDS_CUBE_CELL: "Write the layer, column and row, like {example}.",
    Problem.NEEDS_COLUMN: "Write the column's number, like {example}.",
    Problem.NEEDS_FLAT_CELL: "Write the column and row, like {example}.",
    # Players and their limits
    Problem.NOT_A_PLAYER: '"{text}" is not a player. Choose from {choices}.',
    Problem.NOT_A_RUNG: '"{text}" is not a level. Choose from level:1 to level:{most}.',
    Problem.PLAYER_DEPTH: (
        '"{text}" is not a player. Only minimax and alphabeta take a depth, from {least} to '
        "{most}, as in alphabeta:3."
    ),
    Problem.NOT_A_COMPUTER: "Only a computer player can choose a move: {choices}.",
    Problem.SECONDS_LIMIT: "The seconds must be a number above 0 and up to {most:,}.",
    Problem.NODES_LIMIT: "The nodes must be a whole number from 1 to 10^18.",
    Problem.DEPTH_LIMIT: "The depth must be a whole number from 1 to 10^18.",
    # Set-ups
    Problem.SETUP_WITHOUT_SIDE: (
        "The setup doesn't say whose piece \"{text}\" is. Write x: before X's cells and o: before"
        " O's."
    ),
    Problem.SETUP_UNREADABLE: "The setup's \"{text}\" can't be read. {cause}",
    Problem.SETUP_REPEATS: "The setup names {cell} twice.",
    Problem.PIECE_FLOATS: "The piece on {cell} has nothing under it.",
    Problem.BOTH_HAVE_LINES: "Both sides have a line, but a game ends at the first.",
    # Files of games
    Problem.FILE_TOO_LARGE: "That is over the limit of {megabytes} MB.",
    Problem.NOT_PLAIN_TEXT: (
        "That isn't plain text, and pictures can't be imported. Save the games as text, in UTF-8."
    ),
    Problem.NO_GAME: "There is no game in that text.",
    Problem.IN_GAME: "Game {game}, line {line}: {cause}",
    Problem.OPEN_COMMENT: "A comment opens with {{ and is never closed.",
    Problem.OPEN_VARIATION: "A variation opens with ( and is never closed.",
    Problem.STRAY_BRACKET: "The variations have a ) with no ( before it.",
    Problem.TOO_MANY_VARIATIONS: "A game’s variations can have up to {most:,} moves in all.",
    Problem.VARIATIONS_TOO_DEEP: "Variations can lie up to {most} deep within one another.",
    Problem.NOT_A_DATE: '"{text}" is not a date. Write year.month.day, like 2031.04.09.',
    Problem.NOT_A_TAG: '"{text}" is not a tag. Write one like [Board "qubic"].',
    Problem.NOT_A_RESULT: '"{text}" is not a result. Write 1-0, 0-1, 1/2-1/2 or *.',
    Problem.TAG_TWICE: '{tag} is given as both "{earlier}" and "{later}".',
    Problem.GAME_TOO_LONG: "One game's moves are limited to {kilobytes} KB.",
    Problem.GAME_WITHOUT_MOVES: "The game has no moves.",
    Problem.WRONG_RESULT: "The result is given as {given}, but the moves end {actual}.",
    Problem.SEVERAL_BOARDS: "These moves can be played on several boards: {boards}.",
    # Other forms of games, and why a game is over
    Problem.ALREADY_WON: "The game is already over: {side} won at move {number}, {move}.",
    Problem.WON_BY_OVERLINE: (
        "The game is already over: {side}’s {length} in a row at move {number}, {move}, wins "
        "under our rules."
    ),
    Problem.ALREADY_DRAWN: (
        "The game is already over: move {number}, {move}, filled the board for a draw."
    ),
    Problem.SETUP_IS_WON: "The game is already over: {side} has a line in the setup.",
    Problem.SETUP_IS_FULL: "The game is already over: the setup fills the board.",
    Problem.AT_LINE: "Line {line}: {cause}",
    Problem.AND_ALSO: "{cause} {other}",
    Problem.ON_BOARD: "Read as {board}: {cause}",
    Problem.NO_SUCH_FORM: '"{text}" is not moves, a link, a diagram or a saved game.',
    Problem.NOTHING_READABLE: (
        "Reading stopped, since none of the first {count:,} games can be read."
    ),
    Problem.TOO_MUCH_SKIPPED: "Blank lines and comments are limited to {most:,} in a row.",
    Problem.NESTED_TOO_DEEP: "Brackets and elements are limited to {most:,} within one another.",
    Problem.CUT_SHORT: "The {form} text stops before its end. Part of it may be missing.",
    Problem.BROKEN_FORM: '"{text}" doesn\'t belong there in {form}.',
    Problem.XML_ENTITIES: "XML that defines entities is not read.",
    Problem.OTHER_GAME: '"{text}" marks another game than five in a row.',
    Problem.OTHER_RULES: 'It was played under "{text}" rules, and is read under ours.',
    Problem.OTHER_BOARD: "The game says that it is on {board}, so it is not read as {stated}.",
    Problem.SKIPPED_TURN: "A turn is skipped, which our rules don't allow.",
    Problem.STONES_CHANGED: (
        "Stones are added or removed during the game, which our rules don't allow."
    ),
    Problem.FOREIGN_SETUP: (
        'The start is given as {tag}, which can\'t be read. Write it like [Setup "x:a1;o:b2"].'
    ),
    Problem.MAY_SKIP_I: (
        "The game may come from a program that skips the letter i; here i is a column."
    ),
    Problem.MAY_COUNT_FROM_0: "The game may be zero-based, counting from 0; here the first is 1.",
    Problem.MAY_BE_SCORED: (
        'The last number, "{text}", counts as moves. If it is a score, as in Pons’s lines, '
        "leave it out or use solve --format pons."
    ),
    Problem.NOT_PONS: (
        '"{text}" is not one of Pons’s lines, which are moves and a score, like 4453 -2.'
    ),
    Problem.CELL_COUNT: "A {form} board has {wanted} cells, but this has {count}.",
    Problem.NO_BOARD_IN_JSON: 'The JSON has no "board" of 0, 1 and 2, and no list of moves.',
    Problem.BOARDS_OUT_OF_STEP: "The JSON’s boards don't follow from one another by single moves.",
    Problem.UNEVEN_ROWS: "This row of the diagram has {count} cells, but the first has {wanted}.",
    Problem.NOT_A_ROW: (
        '"{text}" is not a row of the diagram. Write x, o and a dot for an empty cell.'
    ),
    Problem.TOO_FEW_ROWS: "A diagram needs at least {least} rows, but this has {count}.",
    Problem.UNCLEAR_MARKS: (
        "The diagram’s marks {marks} don't tell the two sides and the empty cells apart."
    ),
    Problem.WRONG_SHAPE: "The diagram is {shape}, which doesn't fit {board}.",
    Problem.PASSED_OVER: '"{text}" was passed over.',
    Problem.TITLE_PASSED_OVER: '"{text}" was passed over as a title.',
    Problem.MOVES_IN_COMMENT: '"{text}" was taken for a comment, though it begins like moves.',
    Problem.MOVES_AFTER_LIST: '"{text}" looks like a move, but the moves ended above it.',
    Problem.NUMBERED_LATE: 'A game begins with "{text}", so its first moves may be missing.',
    Problem.LINES_JOINED: (
        "Several lines were read as one game. Put a result after each game to part them."
    ),
    Problem.VARIATION_LEFT_OUT: "A variation was left out. {cause}",
    Problem.KEYS_UNUSED: "The link has keys that can't be used: {keys}.",
    Problem.CANNOT_WRITE: "This game on {board} can't be written as {form}. Choose from {choices}.",
    Problem.POSITION_FITS_SEVERAL: "This position fits several boards: {boards}.",
    Problem.SEVERAL_GAMES: (
        "The line goes on after its game has ended. Put each game on its own line."
    ),
    Problem.ONLY_BRACKETS: (
        "Round brackets hold a variation or a remark, and no move is outside them."
    ),
    Problem.NUMBER_OUT_OF_STEP: (
        '"{text}" is out of step with the moves before it. One may be missing.'
    ),
    Problem.NUMBERS_LACK_DOTS: (
        "The moves seem to be numbered without dots. Write 1. and 2., not 1 and 2."
    ),
    Problem.RUNS_JOINED: (
        "Several runs of columns were read as one game. Put a result after each game."
    ),
    Problem.TAG_UNUSED: '{text} is not used. Only a tag like [Board "19x19-k5"] sets the rules.',
    Problem.MAY_BE_GO: "SGF without GM[4] is a game of Go. It was read as five in a row.",
    Problem.NOT_AN_SGF_POINT: (
        '"{text}" is not a cell in SGF, where cells are two letters, like hh.'
    ),
    Problem.ROWS_FROM_TOP: "The rows are numbered from the top, but here row 1 is at the bottom.",
    Problem.LAYERS_STACKED: (
        "If these are a cube’s layers, put them side by side, not one under another."
    ),
    Problem.WRONG_MARK: (
        '"mark" is {mark}, but by the pieces {due} is to move, and the pieces decide.'
    ),
    Problem.LIKE_PAIRS: (
        "These look like x,y pairs, which can be counted in many ways. Write cells, like h8."
    ),
    Problem.LIKE_CHAT: "That looks like a line of chat. Leave out the time and the name.",
    # Puzzles
    Problem.NOT_A_PUZZLE_ID: '"{text}" is not a puzzle. Part of it may be missing.',
    Problem.NOT_A_PUZZLE: "This position is no puzzle. Part of its link may be missing.",
    Problem.PUZZLE_TOO_HARD: "This position takes too long to prove, so it is no puzzle.",
    Problem.PUZZLE_FILE_VERSION: (
        "The puzzle file is of another version. Run `qubic puzzles` to renew it."
    ),
    # The lab's keys
    Problem.SEARCH_DEPTH: 'The depth must be a whole number from 1 to {most}, or "end".',
    Problem.NOT_AN_ALGORITHM: '"{text}" is not an algorithm. Choose from {choices}.',
    Problem.NOT_A_SCORE: '"{text}" is not a score. Choose from {choices}.',
    Problem.NOT_AN_EVALUATION: '"{text}" is not an evaluation. Choose from {choices}.',
    Problem.NOT_A_TECHNIQUE: '"{text}" is not a technique. Choose from {choices}.',
    Problem.NOT_AN_EXPERIMENT: '"{text}" is not an experiment. Choose from {choices}.',
    Problem.HUMAN_IN_MATCH: "A match is between computer players: {choices}.",
    Problem.OPTION_OUT_OF_RANGE: (
        'The {key} must be a whole number from {least} to {most:,}, not "{text}".'
    ),
    # The lab's trees
    Problem.EXERCISE_TECHNIQUES: "An exercise can use move ordering, but not {techniques}.",
    Problem.TREE_TOO_LONG: "A tree can be up to {most:,} characters long.",
    Problem.TREE_TOO_DEEP: "A tree can be up to {most} levels deep.",
    Problem.TREE_TOO_WIDE: "A tree can have up to {most} numbers.",
    Problem.TREE_STRAY_BRACKET: "The tree has a ] with no [ before it.",
    Problem.TREE_OPEN_BRACKET: "The tree has a [ that is never closed.",
    Problem.TREE_EMPTY_BRACKETS: "The tree has an empty []. Put a number in it.",
    Problem.TREE_STRAY_COMMA: "The tree has a comma with no number before it.",
    Problem.TREE_BAD_NUMBER: '"{text}" is not a number of up to 4 digits and 2 decimal places.',
    Problem.TREE_WITHOUT_ROOT: "Put the whole tree in one pair of brackets, as in {example}.",
    Problem.SEEDED_TREE_SIZE: (
        "A seeded tree has 2 or more branches, 1 to {levels} levels, and up to {leaves} numbers."
    ),
    Problem.NOT_A_PATH: '"{text}" names no node. 2.1 is the second child\'s first child.',
    Problem.TOO_MANY_UNFOLDED: "Up to {most} nodes can be unfolded.",
    # A student's code
    Problem.GUESS_IS_TEXT: (
        '{name} returned the text "{text}". An evaluation is a number strictly between -1 and 1, '
        "with no quotes around it."
    ),
    Problem.NOT_A_GUESS: (
        "{name} returned {text}. An evaluation is a number strictly between -1 and 1, such as "
        "points / (abs(points) + 10)."
    ),
    Problem.NO_MOVE_TO_UNDO: "There is no move to undo.",
    Problem.CODE_TOO_LONG: (
        "The code has {length:,} characters, and the limit is {most:,}. Until it is shorter, it "
        "is neither run nor kept."
    ),
    Problem.CODE_RAISED: "Python reports {text}.",
    Problem.CODE_LACKS_FUNCTION: 'No function is called evaluate. Write "def evaluate(game):".',
    Problem.CODE_LACKS_MODULE: (
        'There is no module "{name}" here. You can import qubic, math, random, itertools, '
        "functools, collections and re."
    ),
    Problem.CODE_RETURNED_NOTHING: (
        "The function returned None. Every way through it must return a number strictly between "
        "-1 and 1."
    ),
    Problem.CODE_RECURSED: (
        "The calls went too deep (RecursionError). Does a function call itself without end?"
    ),
    Problem.CODE_OUT_OF_MEMORY: "The code ran out of memory. Does something grow without end?",
    Problem.CODE_READ_INPUT: "Nobody can answer input() here. All that you need is in game.",
    Problem.CODE_EXITED: "The code tried to exit. Return a number instead.",
    Problem.CODE_STOPPED: (
        "Your code was stopped: it went 5 seconds without returning, or it crashed Python. Look "
        "for a loop that never ends."
    ),
    # The lab's exercises
    Problem.EXERCISE_GAME_OVER: "That game is over, so it makes no exercise.",
    Problem.EXERCISE_TOO_LARGE: "That position's tree has over {most} nodes: too many to fill in.",
    Problem.NOT_A_VALUE: '"{text}" is not a value. Type a number, inf or -inf.',
    Problem.VALUE_NOT_IN_TREE: 'No leaf is worth "{text}". A search only passes their values on.',
    # Links
    Problem.LINK_TOO_LONG: "The link is longer than the limit of {kilobytes} KB.",
    Problem.LINK_KEY_TWICE: "The link gives two different values for “{key}”.",
    Problem.LINK_SIDE: "“{key}” must be x or o.",
    # Storage
    Problem.SETTINGS_UNREADABLE: "Your settings could not be read.",
    Problem.LATEST_GAME_UNREADABLE: "Your latest game could not be read.",
    Problem.GAMES_UNREADABLE: "The list of your games could not be read.",
    Problem.PUZZLES_UNREADABLE: "The list of your solved puzzles could not be read.",
    Problem.RECORD_UNREADABLE: "Something saved on this device could not be read.",
    Problem.RECORD_SET_ASIDE: "{cause} A copy was set aside.",
    Problem.RECORD_NOT_COPIED: "{cause} There is no room for a copy.",
    Problem.GAME_SET_ASIDE: "A saved game could not be read; a copy was set aside.",
    Problem.GAMES_SET_ASIDE: "{count:,} saved games could not be read; a copy was set aside.",
    Problem.CANNOT_SAVE: "Can’t save: storage is full or closed. Share a game to keep its link.",
    Problem.STORAGE_REFUSED: "This device’s storage is full, or closed to the game.",
    Problem.TOO_MANY_GAMES: "Together, the games would pass the limit of {megabytes} MB.",
    Problem.FILE_NOT_OPENED: "The file could not be opened.",
    Problem.BACKUP_DAMAGED: "The backup is damaged or cut short.",
    Problem.BACKUP_GAME_DAMAGED: "Game {number:,} of the backup is damaged.",
    Problem.BACKUP_TOO_NEW: "The backup is from a newer version. Update, and try again.",
    # Links to games
    Problem.LINK_ID: "“id” must be up to {longest} letters, digits, hyphens and underscores.",
    Problem.LINK_SEAT_AGAINST_COMPUTER: "“seat” is for a game between two people.",
    Problem.LINK_SERIES: "“series” must be X’s wins, O’s wins and the draws, as in 2-1-0.",
    Problem.LINK_RESULT: "“result” must be x, o or draw.",
}
_LENGTHS = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}


def sentence(problem: Problem, details: Mapping[str, Detail]) -> str:
    values = {
        name: ", ".join(detail) if isinstance(detail, tuple) else detail
        for name, detail in details.items()
    }
    if isinstance(length := details.get("length"), int):
        values["length"] = _LENGTHS.get(length, length)
    return TEMPLATES[problem].format_map(values)
