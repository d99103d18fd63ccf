"""The only code that uses the network."""

import http.client
import ipaddress
import ssl
import string
import threading
import urllib.error
import urllib.request
from concurrent.futures import Future, wait
from typing import IO, Any
from urllib.parse import quote, urlsplit

import truststore

from listbuilder.errors import Refusal
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched

MOST_BYTES = 200_000_000
PATIENCE_SECONDS = 30.0
_CHUNK = 1 << 16
_POLL_SECONDS = 0.05


class NothingThere(Refusal):
    pass


def download(address: str, progress: Progress = unwatched) -> bytes:
    """Cancel works at once, even while the server is silent."""
    return _transferred(address, progress)[0]


def redirected(address: str, progress: Progress = unwatched) -> str:
    """The address that it leads to in the end."""
    return _transferred(address, progress)[1]


def _transferred(address: str, progress: Progress) -> tuple[bytes, str]:
    check_address(address)
    transfer = _Transfer(address)
    # A daemon, so that a silent server cannot keep the app from closing.
    threading.Thread(target=transfer.run, daemon=True).start()
    try:
        while wait([transfer.outcome], _POLL_SECONDS).not_done:
            progress(transfer.received, transfer.expected)
    finally:
        transfer.abandoned = True
    return transfer.outcome.result()


def too_large() -> Refusal:
    return Refusal(tr("The download is over {size} MB, too large.", size=MOST_BYTES // 1_000_000))


def check_address(address: str, *, after: str = "") -> None:
    """`after` is the address that redirected to it."""
    try:
        parts = urlsplit(address)
        host, _ = parts.hostname or "", parts.port
        came_from = urlsplit(after or address).hostname or ""
    except ValueError as error:
        raise _no_address(address) from error
    local = parts.scheme == "http" and _is_this_machine(host) and _is_this_machine(came_from)
    if parts.scheme != "https" and not local:
        raise Refusal(tr("Only https addresses are used, and {address} is none.", address=address))
    if not host:
        raise _no_address(address)
    if _is_private(host) and not _is_private(came_from):
        raise Refusal(
            tr("{host} leads to {address}, a private address.", host=came_from, address=address)
        )


class _Transfer:
    def __init__(self, address: str) -> None:
        self._address = address
        self.outcome: Future[tuple[bytes, str]] = Future()
        self.received = self.expected = 0
        self.abandoned = False

    def run(self) -> None:
        try:
            self.outcome.set_result(self._fetch())
        except (OSError, ValueError, http.client.HTTPException) as error:
            self.outcome.set_exception(self._as_refusal(error))
        except Exception as error:
            self.outcome.set_exception(error)

    def _fetch(self) -> tuple[bytes, str]:
        address = quote(self._address, safe=string.punctuation)
        local = _is_this_machine(urlsplit(address).hostname or "")
        proxies = urllib.request.ProxyHandler({} if local else None)
        secure = urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        opener = urllib.request.build_opener(proxies, secure, _CheckedRedirects)
        request = urllib.request.Request(address, headers={"User-Agent": "Listbuilder"})
        content = bytearray()
        with opener.open(request, timeout=PATIENCE_SECONDS) as response:
            self.expected = response.length or 0
            while not self.abandoned:
                if max(self.expected, self.received) > MOST_BYTES:
                    raise too_large()
                if not (chunk := response.read1(_CHUNK)):
                    break
                content += chunk
                self.received = len(content)
        if self.received < self.expected:
            raise http.client.IncompleteRead(b"")
        return bytes(content), response.url

    def _as_refusal(self, error: Exception) -> Refusal:
        host = urlsplit(self._address).hostname
        if isinstance(error, urllib.error.HTTPError):
            error.close()
            if error.code == http.HTTPStatus.NOT_FOUND:
                return NothingThere(tr("There is nothing at {address}.", address=self._address))
            return Refusal(tr("{host} answered with error {code}.", host=host, code=error.code))
        if isinstance(error, urllib.error.URLError):
            reason = getattr(error.reason, "strerror", None) or error.reason
            return Refusal(tr("{host} could not be reached: {reason}.", host=host, reason=reason))
        if isinstance(error, TimeoutError):
            return Refusal(tr("{host} stopped answering.", host=host))
        if isinstance(error, ValueError | http.client.InvalidURL):
            return _no_address(self._address)
        return Refusal(tr("The connection to {host} was cut. Please try again.", host=host))


class _CheckedRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self,
        req: urllib.request.Request,
        fp: IO[bytes],
        code: int,
        msg: str,
        headers: Any,
        newurl: str,
    ) -> urllib.request.Request | None:
        fp.close()  # Or urllib would read the redirect's own body, however long.
        check_address(newurl, after=req.full_url)
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _is_this_machine(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return host == "localhost"


def _no_address(address: str) -> Refusal:
    return Refusal(tr("{address} is not a complete address.", address=address))
