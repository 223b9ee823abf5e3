"""The lives of officers, rulers and pretenders: what they want, what they are called, and how they come back."""
