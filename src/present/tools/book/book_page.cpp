#include "present/tools/book/book_page.hpp"

#include "present/tools/book/book_changes.hpp"
#include "present/tools/book/book_views.hpp"
#include "present/tools/book/setting.hpp"
#include "school/book/book_export.hpp"
#include "school/book/class_list.hpp"

namespace make24 {
namespace {

Message warning_about(const KeptBook& kept) {
  if (kept.unreadable == 0) return {};
  return plural(
      "{} part of the book is damaged or from a later release. It is left as it is.",
      "{} parts of the book are damaged or from a later release. They are left as they are.",
      kept.unreadable);
}

/// What a route about one class is given.
struct OpenClass {
  const KeptBook& kept;
  const SchoolClass& group;
  const std::string& key;
  const Call& call;
};

template <class Screen>
void add_view(Routes& routes, std::string_view name, Reply<Screen> (*show)(const OpenClass&)) {
  routes.add<BookQuery>(name, [show](const BookQuery& query, const Call& call) -> Reply<Screen> {
    const KeptBook kept(query.book.texts);
    const SchoolClass* group = with_key(kept.book.classes, query.book.class_key);
    if (group == nullptr) return not_in_the_book();
    return show({kept, *group, query.key, call});
  });
}

Reply<ClassesScreen> show_classes(const BookQuery& query, const Call& /*call*/) {
  const KeptBook kept(query.book.texts);
  ClassesScreen screen = classes_screen(kept.book);
  screen.warning = warning_about(kept);
  return screen;
}

Reply<ClassScreen> show_class(const OpenClass& open) {
  ClassScreen screen = class_screen(open.kept.book, open.group);
  screen.warning = warning_about(open.kept);
  return screen;
}

Reply<TaskScreen> show_task(const OpenClass& open) {
  const Task* task = with_key(open.kept.book.tasks, open.key);
  if (task == nullptr) return not_in_the_book();
  return task_screen(*task, open.group);
}

Reply<PupilRecordScreen> show_pupil(const OpenClass& open) {
  const ListedPupil* pupil = with_key(open.group.pupils, open.key);
  if (pupil == nullptr) return not_in_the_book();
  return pupil_record(open.kept.book, open.group,
                      static_cast<std::size_t>(pupil - open.group.pupils.data()));
}

Reply<PracticeSheet> show_practice(const OpenClass& open) {
  const auto strategy = read_strategy(open.key);
  if (!strategy) return not_in_the_book();
  return practice_sheet(open.kept.book, open.group, *strategy, open.call.budget);
}

Reply<BookFile> export_class(const OpenClass& open) {
  return BookFile{{class_as_xlsx(open.kept.book, open.group, open.call.language)}};
}

Reply<ListScreen> show_list(const ListText& given, const Call& /*call*/) {
  const auto list = read_class_list(given.list);
  if (!list) return std::unexpected(list.error());
  ListScreen screen{plural("{} pupil", "{} pupils", list->size())};
  for (const PupilName& pupil : *list) screen.pupils.push_back({pupil.number, pupil.name});
  return screen;
}

}  // namespace

void add_book_routes(Routes& routes) {
  routes.add<BookQuery>("book.classes", show_classes);
  add_view(routes, "book.class", show_class);
  add_view(routes, "book.task", show_task);
  add_view(routes, "book.pupil", show_pupil);
  add_view(routes, "book.practice", show_practice);
  add_view(routes, "book.export", export_class);
  routes.add<ListText>("book.list", show_list);
  routes.add<BookChange>("book.change", change_book);
  routes.add<IntakeRequest>("book.take", intake_screen);
  routes.add<HomeworkRequest>("book.homework", homework_screen);
}

}  // namespace make24
