"""Infrastructure that every app uses, and that imports no app."""
