"""Exercises in minimax and alpha-beta, and the marking of a student's work on them."""
