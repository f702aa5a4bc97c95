"""The steps of a trace, whichever tool logged it: which are judged, and against what."""
