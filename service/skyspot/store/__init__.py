"""Every file in the data folder, which holds what must last."""
