import { useState } from "preact/hooks";
import { Button, Chip, Icon } from "../../controls";
import { QrCode } from "../../controls/qr";
import { t } from "../../i18n";
import type { RoomScreen } from "../../protocol";
import { NameChip } from "./teams";
import "./lobby.css";

/** More would not be seen, and a whole school would make the page slow. */
const mostNamesShown = 120;

export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

/** How to join: in the lobby, and for those who come late. */
export function Invitation({ room }: { room: RoomScreen }) {
  const [chosen, choose] = useState(0);
  const door = room.doors[chosen % room.doors.length];
  if (!door) return null;
  return (
    <div class="invitation row centred">
      <QrCode rows={door.qr} link={door.link} label={t("QR code to join")} />
      <div class="invitation-words stack centred">
        <p>{t("Scan to join, or open")}</p>
        <p class="invitation-address">{door.address.replace("http://", "")}</p>
        <p>{t("and type the code")}</p>
        <p class="invitation-code">{spaced(room.code)}</p>
        {room.is_locked && (
          <Chip>
            <Icon name="lock" /> {t("The room is locked")}
          </Chip>
        )}
        {room.doors.length > 1 && (
          <Button size="small" icon="globe" onClick={() => choose(chosen + 1)}>
            {t("Try another network")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Arrivals({ room }: { room: RoomScreen }) {
  const latest = [...room.pupils]
    .sort((one, other) => other.who - one.who)
    .slice(0, mostNamesShown);
  return (
    <section class="arrivals stack tight">
      <h2 aria-live="polite">
        <Icon name="players" /> {room.activity}
      </h2>
      {latest.length === 0 && (
        <p class="soft">{t("Pupils' devices must be on the same network as this computer.")}</p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="row snug scrolls" tabIndex={0}>
        {latest.map((pupil) => (
          <li key={pupil.who}>
            <NameChip team={pupil.team} onPanel>
              {pupil.name}
            </NameChip>
          </li>
        ))}
      </ul>
    </section>
  );
}
