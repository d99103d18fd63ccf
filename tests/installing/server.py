"""A web server on this machine, whose answers the test chooses."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.answers.get(self.path, 404)
        with suppress(ConnectionError):
            if isinstance(answer, bytes):
                self.reply(200, answer, {"Content-Length": len(answer)})
            elif isinstance(answer, int):
                self.reply(answer)
            elif isinstance(answer, str):
                self.reply(302, headers={"Location": answer})
            else:
                answer(self)

    def reply(self, status, content=b"", headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """`answers` maps a path to content, a status, a place to redirect to, or a function."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.asked, server.done = {}, [], threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.done.set()
            server.shutdown()
            thread.join()


def silence(handler):
    handler.server.done.wait(20)
