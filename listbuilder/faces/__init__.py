"""What each card says, as plain values. Printing and the web page both start from these."""
