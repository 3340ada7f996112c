"""The lab's Evaluate view: a student's own evaluation, typed in the page."""
