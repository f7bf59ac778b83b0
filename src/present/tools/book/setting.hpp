#pragma once

#include "present/tools/book/book_screens.hpp"

// What the teacher sets next.
namespace make24 {

Reply<HomeworkScreen> homework_screen(const HomeworkRequest& request, const Call& call);

/// The sheet has the rules and the size of the class's latest hands with that strategy.
Reply<PracticeSheet> practice_sheet(const Book& book, const SchoolClass& group, Strategy strategy,
                                    const Budget& budget);

}  // namespace make24
