"""A worker process: it answers pickled calls on standard input until its caller goes."""

import faulthandler
import os
import pickle
import signal


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the caller's to handle.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the answers.
    while calls.peek():
        function, timeout = pickle.load(calls)
        # Were the caller killed, no one else would stop a hang.
        faulthandler.dump_traceback_later(timeout + 60, exit=True)
        try:
            answer: tuple[Exception | None, object] = None, function()
        except Exception as error:
            answer = error, None
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    _serve()
