import re


def messages(stderr):
    """Without the notices that only the first test to need a pack or a kernel sees."""
    return re.sub(r"(?m)^Compiling .*\n", "", stderr)
