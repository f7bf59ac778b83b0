#include "desktop/models/results.hpp"

#include "desktop/models/variants.hpp"
#include "game/calendar.hpp"
#include "history/export.hpp"
#include "tables/save_file.hpp"

namespace make24::desktop {
namespace {

double seconds_or_minus_one(std::optional<Duration> time) { return time ? in_seconds(*time) : -1; }

QVariantMap tally_map(const Tally& tally, const QVariant& label = {}) {
  return {{"label", label},
          {"rounds", qint64{tally.rounds}},
          {"won", qint64{tally.won}},
          {"wonWithHints", qint64{tally.won_with_hints}},
          {"missed", qint64{tally.missed()}},
          {"gaveUp", qint64{tally.gave_up}},
          {"wrongTries", qint64{tally.wrong_tries}},
          {"meanTime", seconds_or_minus_one(tally.mean_time())},
          {"bestTime", seconds_or_minus_one(tally.best_time)}};
}

QVariantMap progress_map(const Progress& progress) {
  QVariantList levels;
  for (const Tally& tally : progress.levels) {
    levels << tally_map(tally, qt(to_message(static_cast<Level>(levels.size()))));
  }
  const auto week_map = [](const Progress::Week& week) {
    const std::chrono::year_month_day monday(week.monday);
    return tally_map(week.tally, qt(message("{1}/{0}", "{0}/{1}", unsigned{monday.month()},
                                            unsigned{monday.day()})));
  };
  const auto kind_map = [](const auto& kind) {
    return tally_map(kind.second, qt(to_message(kind.first)));
  };
  return {{"total", tally_map(progress.total)},
          {"streak", qint64{progress.streak}},
          {"bestStreak", qint64{progress.best_streak}},
          {"weeks", list_of(progress.weeks, week_map)},
          {"levels", levels},
          {"mostMissed", list_of(progress.most_missed(), kind_map)}};
}

}  // namespace

Results::Results(SessionThread& session) : session_(session) {
  connect(&session_, &SessionThread::settings_changed, this, &Results::loadOverview);
}

void Results::loadOverview() {
  session_.post([this](Session& session) {
    const Settings& settings = session.settings();
    return [this, players = session.players(),
            best = session.history().best_sprint(settings.player, settings.house),
            daily = session.history().daily_score(settings.player, session.today())] {
      players_.clear();
      for (const std::string& name : players) players_ << qt(name);
      best_sprint_ = best.value_or(-1);
      daily_score_ = daily.value_or(-1);
      emit overviewChanged();
    };
  });
}

void Results::loadProgress() {
  progress_.clear();
  emit progressChanged();
  session_.post([this](Session& session) {
    const auto progress = session.history().progress(session.settings().player, session.today());
    return [this, map = progress_map(progress.value_or(Progress(session.today())))] {
      progress_ = map;
      emit progressChanged();
    };
  });
}

void Results::exportHistory(const QString& path) {
  session_.post([this, file = path.toStdString()](Session& session) {
    const std::string& player = session.settings().player;
    const auto rounds = session.history().rounds(player);
    const Message unreadable = message("The history cannot be read.", "无法读取记录。");
    return session_.announce_saving(
        file, rounds ? save_file(file, to_csv(player, *rounds)) : std::unexpected(unreadable));
  });
}

void Results::addPlayer(const QString& name) {
  session_.post([this, text = name.toStdString()](Session& session) {
    return [this, fault = session.add_player(text)] { emit named(qt(fault)); };
  });
  loadOverview();
}

void Results::renamePlayer(const QString& from, const QString& to) {
  session_.post([this, old = from.toStdString(), text = to.toStdString()](Session& session) {
    return [this, fault = session.rename_player(old, text)] { emit named(qt(fault)); };
  });
  loadOverview();
}

void Results::removePlayer(const QString& name) {
  session_.post([text = name.toStdString()](Session& session) {
    session.remove_player(text);
    return nullptr;
  });
  loadOverview();
}

}  // namespace make24::desktop
