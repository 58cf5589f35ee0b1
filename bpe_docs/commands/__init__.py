"""What each command does. Each module imports only what its commands need."""
