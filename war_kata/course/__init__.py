"""The course's content. Each module here is named after the kata file that it teaches."""
