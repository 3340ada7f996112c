"""Both ends of the Gomocup protocol: https://plastovicka.github.io/protocl2en.htm

Its "manager" runs a game, and its "brain" is an engine.
"""
