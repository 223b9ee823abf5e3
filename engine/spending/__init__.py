"""What a realm can buy with coin alone, at prices that follow its own means."""
