"""What every game is made of: games, states, events, random numbers, records, packs and errors."""
