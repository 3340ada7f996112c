"""What the coach says of a winning moment, of a run of threats, and of a game's end."""

from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.engine.solve.proof import Proof, Value
from qubic.game.text import naming
from qubic.game.text.lessons import Voice, Words, two_threats


def best_moment(game: Position, ply: int, you: Side | None) -> Words:
    board, position = game.board, game.rewind(ply)
    voice, move = Voice.of(position.to_move.other, you), naming.move(board, position.moves[-1])
    name, them = voice.name, voice.them
    kind, left = naming.line_kind(board, game.winning_lines[0]), len(game.moves) - ply
    if left == 2:
        sentence = f"{naming.capital(move)} threatened {two_threats(position)}."
        return Words(f"{name} made a double threat", sentence)
    if left:
        threats = naming.number(left // 2)
        sentence = (
            f"From {move}, {threats} threats in a row kept {them} blocking, up to this {kind}."
        )
        return Words(f"{name} found a run of threats", sentence)
    before, winner = game.rewind(ply - 2), position.to_move.other
    if ply < 2 or playable_threats(before, winner):
        return Words(f"{name} saw this {kind}", f"{them} left it open, and {move} finished it.")
    ending = f"under {voice.own} winning cell, and {move} finished this {kind}."
    if all(playable_threats(before.play(cell), winner) for cell in before.legal_moves()):
        return Words(f"{name} left {them} no safe move", f"{them} had to play {ending}")
    return Words(f"{name} set a trap", f"{them} played {ending}")


def step_of_a_run(position: Position, step: int, steps: int) -> Words:
    """`position` is just after the attacker's move."""
    board, attacker = position.board, position.to_move.other
    plays = f"{attacker.name} plays {naming.move(board, position.moves[-1])}"
    if position.is_over:
        sentence = (
            f"{plays} and finishes this {naming.line_kind(board, position.winning_lines[0])}."
        )
    elif step == steps - 1:
        sentence = f"{plays} and threatens {two_threats(position)}."
    else:
        block = playable_threats(position, attacker)[0]
        kind = naming.line_kind(board, threat_lines(position, block, attacker)[0])
        answer = f"{position.to_move.name} must block with {naming.move(board, block)}"
        sentence = f"{plays} and threatens this {kind}, so {answer}."
    return Words(f"What could follow: {step} of {steps}", sentence)


def resignation(game: Position, resigner: Side, proof: Proof, you: Side | None) -> Words:
    """In a position that is not proved lost. `proof` is for the side to move."""
    name = Voice.of(resigner, you).name
    value = proof.value if game.to_move is resigner else proof.value.flipped
    if value is Value.UNKNOWN:
        sentence = "No forced loss is proved here, so there was still a game to play."
        return Words(f"{name} resigned", sentence)
    outcome = "led to a win" if value is Value.WIN else "held the draw"
    has_move = proof.line and game.to_move is resigner
    how = f"Playing {naming.move(game.board, proof.line[0])}" if has_move else "Best play"
    return Words(f"{name} resigned too soon", f"{how} would have {outcome}.")


def no_mistake(outcome: str, you: Side | None) -> Words:
    """`outcome` says where the game was decided."""
    return Words(
        "No mistake was found" if you is None else "No mistake of yours was found", outcome
    )
