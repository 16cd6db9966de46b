"""What models could do in their next activations, and what that would cost their enemies."""
