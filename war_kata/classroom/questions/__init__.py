"""Files of katas that are in no lesson, for `war-kata assign`."""
