"""The files that a tournament leaves. `folder` writes them all."""
