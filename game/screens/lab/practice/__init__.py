"""The lab's Practice view: exercises that mark themselves."""
