"""Makes a model's folder from someone else's ONNX detector."""
