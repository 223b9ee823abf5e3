"""What each rival's ruler wants, and the steps by which it is pursued."""
