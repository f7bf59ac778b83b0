#pragma once

#include "present/tools/book/book_screens.hpp"

namespace make24 {

Reply<BookChanged> change_book(const BookChange& request, const Call& call);
Reply<IntakeScreen> intake_screen(const IntakeRequest& request, const Call& call);

/// For a class, pupil or task that another tab has removed.
std::unexpected<Message> not_in_the_book();

}  // namespace make24
