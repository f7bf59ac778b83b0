import ReconnectingWebSocket from "partysocket/ws";
import { t } from "../i18n";
import { keyQuery } from "./key";
import type { Open } from "./line";

const query = keyQuery();

export const whyLost = () => t("The game is not answering. Is make24 still running?");

/** It does not reconnect: a new connection starts a new game, which the caller must know of. */
export const open: Open = (facade, events) => {
  const address = `ws://${location.host}/${facade}${query}`;
  const socket = new ReconnectingWebSocket(address, null, { maxRetries: 0 });
  const close = () => {
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  socket.onopen = events.opened;
  socket.onmessage = ({ data }) => events.received(data);
  socket.onclose = () => {
    close();
    events.lost();
  };
  return { send: (request) => void socket.send(request), close };
};
