"""What went wrong with Neo4j, in one line."""

import socket
import ssl

from neo4j.exceptions import AuthError, ClientError, DriverError, Neo4jError

from .server import state


def is_passing(error: Exception) -> bool:
    """Whether a cluster may get over it in a few seconds, as it does a change of leader."""
    is_retryable = isinstance(error, Neo4jError | DriverError) and error.is_retryable()
    return is_retryable and "Memory" not in (getattr(error, "code", None) or "")


def explain(error: Exception, uri: str, local: bool) -> str:
    if isinstance(error, AuthError):
        way_out = (
            f"Delete {state.password_file()} and run `castgraph db stop`: the next start sets a new one."
            if local
            else "Check NEO4J_USERNAME and NEO4J_PASSWORD."
        )
        return f"Neo4j at {uri} refused the password. {way_out}"
    if not isinstance(error, Neo4jError):
        return _explain_connection(error, uri, local)
    if error.code == "Neo.ClientError.Statement.AccessMode":
        return "This query would change the database. Add --write to allow that."
    if local and not isinstance(error, ClientError):
        return f"Neo4j: {_line(error)}. If the disk is full, make room. Run `castgraph db stop` and retry."
    return "Neo4j: " + (error.message or str(error)).strip().partition("\n")[0]


def _explain_connection(error: Exception, uri: str, local: bool) -> str:
    causes = _causes(error)
    root = causes[-1]
    fault, way_out = "does not answer", "Start it, or unset NEO4J_URI to use castgraph's own server."
    if local:
        way_out = "Run the command again, which restarts it."
    elif isinstance(root, socket.gaierror):
        fault, way_out = "has a host name that cannot be resolved", "Check NEO4J_URI and the network."
    elif isinstance(root, ssl.SSLCertVerificationError):
        fault = "has a TLS certificate that cannot be trusted"
        way_out = "If you signed it yourself, write +ssc for +s in NEO4J_URI."
    elif isinstance(root, ssl.SSLError) or any(type(c).__name__ == "BoltSecurityError" for c in causes):
        fault = "did not complete the TLS handshake"
        way_out = "If it does not use TLS, leave +s or +ssc out of NEO4J_URI."
    elif "looks like HTTP" in str(root):
        fault, way_out = "is a web address", "NEO4J_URI needs the Bolt port, which is usually 7687."
    elif "handshake" in str(root) and "+s" not in uri:
        way_out = "If it requires TLS, write +s before :// in NEO4J_URI."
    elif "routing" in str(error).lower() and not isinstance(root, OSError):
        fault, way_out = "gives no routing to a server", "Try again, or name one server with bolt://."
    return f"Neo4j at {uri} {fault} ({_line(root)}). {way_out}"


def _causes(error: BaseException) -> list[BaseException]:
    """The error, its cause, and so on. Of the servers asked for routes, the first stands for all."""
    cause = error.__cause__
    while isinstance(cause, BaseExceptionGroup):
        cause = cause.exceptions[0]
    return [error, *(_causes(cause) if cause else ())]


def _line(error: BaseException) -> str:
    text = getattr(error, "message", None) or getattr(error, "strerror", None) or str(error)
    return text.strip().partition("\n")[0].rstrip(".") or type(error).__name__
