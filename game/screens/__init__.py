"""The screens: input and time in, drawing operations out."""
