import "./page.css";
import { useState } from "preact/hooks";
import {
  Busy,
  Button,
  Chip,
  classes,
  Form,
  Icon,
  Notice,
  Page,
  Panel,
  useAsk,
} from "../../controls";
import { language, t } from "../../i18n";
import type { CalendarDay, CalendarRequest } from "../../protocol";
import { formValues, linkOf, type PageProps } from "../../shell";

const worded = (date: Date, parts: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString(language(), { ...parts, timeZone: "UTC" });

/** 2024 began on a Monday. */
const weekdays = () =>
  [1, 2, 3, 4, 5, 6, 7].map((day) =>
    worded(new Date(Date.UTC(2024, 0, day)), { weekday: "narrow" }),
  );

function Day({ day }: { day: CalendarDay }) {
  if (day.state === "to_come") return <span class="day soft">{day.number}</span>;
  return (
    <a
      class={classes(
        "day raised",
        day.score !== null && "hued",
        day.is_perfect ? "hue-gold" : "hue-sky",
      )}
      data-state={day.state}
      href={day.link}
      aria-current={day.is_today ? "date" : undefined}
    >
      <span class="for-readers">{day.label}</span>
      <b aria-hidden="true">{day.number}</b>
      {day.score !== null && (
        <small aria-hidden="true">
          <Icon name={day.state === "late" ? "clock" : "check"} />
          {day.score}
        </small>
      )}
    </a>
  );
}

/** Every day's games, a month at a time. */
export default function CalendarPage({ query, showLink }: PageProps) {
  const [asked, setAsked] = useState<CalendarRequest>({
    month: query.get("month") ?? "",
    game: query.get("game") ?? "",
  });
  const { screen, error } = useAsk("daily.calendar", asked);
  const change = (changed: Partial<CalendarRequest>) => {
    setAsked({ ...asked, ...changed });
    showLink(linkOf("calendar", formValues({ ...asked, ...changed })));
  };
  return (
    <Page title={t("Calendar")}>
      {error && <Notice tone="bad">{error}</Notice>}
      {!screen && !error && <Busy />}
      {screen && (
        <>
          <Form fields={[screen.game]} onChange={(_, { value }) => change({ game: value })} />
          <Panel look="compact" class="month">
            <div class="bar centred">
              <Button
                kind="quiet"
                icon="back"
                repeats
                label={t("The month before")}
                onClick={() => change({ month: screen.earlier })}
              />
              <h2 class="grow" aria-live="polite">
                {worded(new Date(screen.month), { year: "numeric", month: "long" })}
              </h2>
              <Button
                kind="quiet"
                icon="next"
                repeats
                label={t("The month after")}
                disabled={!screen.later}
                onClick={() => change({ month: screen.later })}
              />
            </div>
            <div class="days">
              {weekdays().map((name, at) => (
                <span key={at} class="soft" aria-hidden="true">
                  {name}
                </span>
              ))}
              {screen.first_weekday > 0 && (
                <i style={{ gridColumn: `span ${screen.first_weekday}` }} />
              )}
              {screen.days.map((day) => (
                <Day key={day.link} day={day} />
              ))}
            </div>
          </Panel>
          <p class="row centred">
            <Chip>
              <Icon name="flame" filled="coral" /> {screen.run}
            </Chip>
            <span class="soft">
              <Icon name="check" /> {t("Played on the day")}
            </span>
            <span class="soft">
              <Icon name="clock" /> {t("Played late")}
            </span>
          </p>
        </>
      )}
    </Page>
  );
}
