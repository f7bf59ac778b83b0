#include "desktop/models/class_marks.hpp"

#include "desktop/models/session_thread.hpp"
#include "desktop/models/variants.hpp"
#include "tables/save_file.hpp"
#include "text/unicode.hpp"

namespace make24::desktop {

void ClassMarks::mark(const QString& path, const QVariantMap& options) {
  working_ = true;
  emit changed();
  const MarkOptions chosen{.table = {.rules = house_rules(options).value_or(HouseRules{}).rules},
                           .penalty = options["penalty"].toBool()};
  background_.start([this, chosen, file = path.toStdString()](const std::stop_token& stop,
                                                              const Background::Deliver& deliver) {
    MarkOptions stoppable = chosen;
    stoppable.check.budget.stop = stop;
    deliver([this, marks = mark_class(file, stoppable)] { show(marks); });
  });
}

void ClassMarks::show(std::expected<Marks, TableFailure> marks) {
  working_ = false;
  fault_ = qt(marks ? Message{} : marks.error().cause);
  marks_ = std::move(marks).value_or(Marks{});
  pupils_ = list_of(marks_.pupils, [](const Pupil& pupil) {
    return QVariantMap{{"rank", quint64{pupil.rank}},       {"name", qt(printable(pupil.name))},
                       {"correct", quint64{pupil.correct}}, {"repeated", quint64{pupil.repeated}},
                       {"wrong", quint64{pupil.wrong}},     {"score", qint64{pupil.score}}};
  });
  unmarked_ = list_of(marks_.unmarked,
                      [](const UnmarkedRow& row) { return qt(at_line(row.line, row.cause)); });
  emit changed();
}

QVariantList ClassMarks::reasons(int pupil) const {
  if (pupil < 0 || pupil >= std::ssize(marks_.pupils)) return {};
  return list_of(marks_.pupils[pupil].misses,
                 [](const Miss& miss) { return qt(to_message(miss)); });
}

void ClassMarks::save(const QString& path, const QString& language) const {
  SessionThread& thread = SessionThread::of(*qmlEngine(this));
  const Language titles = language == "zh" ? Language::chinese : Language::english;
  thread.post([&thread, file = path.toStdString(), csv = to_csv(marks_, titles)](Session&) {
    return thread.announce_saving(file, save_file(file, csv));
  });
}

}  // namespace make24::desktop
