import "./card_back.css";
import type { AppPlayer } from "../protocol";
import { preferences } from "../shell/preferences";

/** It fills its box. Unless one is given, it is the back that the player has chosen. */
export function CardBack({ back }: { back?: AppPlayer["card_back"] }) {
  return <span class="card-back" data-back={back ?? preferences.value.player?.card_back} />;
}
