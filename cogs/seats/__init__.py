"""Who plays which realm, how they come to, and where they plan."""
