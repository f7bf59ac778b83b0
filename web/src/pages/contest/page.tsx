import { canServe } from "../../host/classroom";
import type { PageProps } from "../../shell";
import { Live } from "./live";
import { Projector } from "./projector";
import { Setup } from "./setup";

export default function Contest({ query }: PageProps) {
  const room = query.get("room");
  if (room && canServe) return <Live id={room} />;
  return query.has("projector") ? <Projector /> : <Setup />;
}
