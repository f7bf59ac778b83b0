import "./roll.css";
import { useState } from "preact/hooks";
import {
  Button,
  Confirm,
  Dialog,
  FieldAndButton,
  Icon,
  Select,
  signed,
  TextField,
  Toggle,
} from "../../controls";
import { t, tIn } from "../../i18n";
import type { RoomPupil, RoomScreen, TeacherRequest } from "../../protocol";
import { NameChip } from "./teams";

export type Order = (order: TeacherRequest["order"], more?: Partial<TeacherRequest>) => void;

interface RollProps {
  room: RoomScreen;
  order: Order;
  onClose(): void;
}

const mostRows = 100;
const fewEnoughToScan = 12;

function OnePupil({ room, pupil, order, onClose }: RollProps & { pupil: RoomPupil }) {
  const [name, setName] = useState(pupil.name);
  const [isRemoving, setRemoving] = useState(false);
  const act = (kind: TeacherRequest["order"], text = "") => {
    order(kind, { pupil: pupil.who, text });
    onClose();
  };
  const teams = room.teams
    .map((team) => ({ value: team.who, label: team.name }))
    .sort((one, other) => one.value - other.value);
  if (isRemoving) {
    return (
      <Confirm
        danger
        title={tIn("contest", "Remove {}?", pupil.name)}
        action={tIn("contest", "Remove")}
        onConfirm={() => act("remove")}
        onClose={onClose}
      >
        <p>{t("Their answers will not count. Lock the room to keep them from joining again.")}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <FieldAndButton onSubmit={() => act("rename", name)}>
        <TextField label={tIn("contest", "Name")} value={name} onChange={setName} />
        <Button type="submit" kind="primary" disabled={!name.trim()}>
          {tIn("contest", "Rename")}
        </Button>
      </FieldAndButton>
      {pupil.team !== null && (
        <Select
          label={t("Team")}
          value={pupil.team}
          options={teams}
          onChange={(team) => order("change_team", { pupil: pupil.who, team })}
        />
      )}
      <Button icon="again" onClick={() => act("rename")}>
        {t("Make up a name")}
      </Button>
      {room.orders.includes("release") && !pupil.is_released && (
        <>
          <Button icon="share" onClick={() => act("release")}>
            {t("Move to another device")}
          </Button>
          <p class="soft">
            {room.makes_up_names
              ? t("The pupil then taps this name on the other device, and keeps the score.")
              : t("The pupil then joins again with the same name, and keeps the score.")}
          </p>
        </>
      )}
      <Button kind="danger" icon="trash" onClick={() => setRemoving(true)}>
        {tIn("contest", "Remove")}
      </Button>
    </Dialog>
  );
}

/** Everybody in the room, and what the teacher can do about them. */
export function Roll({ room, order, onClose }: RollProps) {
  const [sought, seek] = useState("");
  const [chosen, choose] = useState<number | "everyone">();
  const back = () => choose(undefined);
  const pupil = room.pupils.find(({ who }) => who === chosen);
  if (pupil) return <OnePupil {...{ room, pupil, order }} onClose={back} />;
  if (chosen === "everyone") {
    const confirm = () => {
      order("make_up_names");
      back();
    };
    return (
      <Confirm
        danger
        title={t("Make up names for everyone")}
        action={tIn("contest", "Rename")}
        onConfirm={confirm}
        onClose={back}
      >
        <p>{t("The results will show the new names, and not those that the pupils typed.")}</p>
      </Confirm>
    );
  }

  const rows = room.pupils
    .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((one, other) => one.who - other.who);
  return (
    <Dialog title={tIn("contest", "Pupils")} onClose={onClose}>
      {room.orders.includes("lock") && (
        <Toggle
          label={t("Lock the room")}
          note={t("Nobody new can join. Those who are in can come back.")}
          value={room.is_locked}
          onChange={(on) => order(on ? "lock" : "unlock")}
        />
      )}
      {room.pupils.length > fewEnoughToScan && (
        <TextField label={t("Find a name")} value={sought} onChange={seek} />
      )}
      <ul class="roll">
        {rows.slice(0, mostRows).map((row) => (
          <li key={row.who} class="bar">
            <NameChip team={row.team}>{row.name}</NameChip>
            <span class="roll-state soft">
              {!row.is_online && room.phase !== "finished" && (
                <>
                  <Icon name="warning" /> {tIn("contest", "offline")}
                </>
              )}
            </span>
            <b>{signed(row.score)}</b>
            <Button
              kind="quiet"
              icon="edit"
              label={tIn("contest", "Change {}", row.name)}
              onClick={() => choose(row.who)}
            />
          </li>
        ))}
      </ul>
      {rows.length > mostRows && (
        <p class="soft">{t("{} more. Type a name to find it.", rows.length - mostRows)}</p>
      )}
      {room.orders.includes("make_up_names") && !room.makes_up_names && (
        <Button icon="again" onClick={() => choose("everyone")}>
          {t("Make up names for everyone")}
        </Button>
      )}
    </Dialog>
  );
}
