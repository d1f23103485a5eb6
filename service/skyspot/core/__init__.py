"""What the service does, once. REST and gRPC only translate to and from it."""
