"""What all drawing shares: colours, looks, fonts, sprites and PNG files."""
