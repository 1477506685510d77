"""What a Z Wars mission or box may say."""
