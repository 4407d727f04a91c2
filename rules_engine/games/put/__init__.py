"""Put: three cards each, no suits, and a dare for the whole game."""
