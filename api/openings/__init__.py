"""Makes Connect Four's opening table from Markus Thill's bitbully-databases. Not public."""
