"""From each frame's boxes to lasting ids: follow the camera, match, correct, vote."""
