"""Every feature through every interface, on fresh input of three sizes. It needs Linux."""
