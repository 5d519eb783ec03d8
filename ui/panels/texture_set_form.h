#pragma once

#include <functional>
#include <vector>

namespace spolvero {

class Form;
class MainWindow;

/// Fills `form` with the controls of the texture sets that `chosenSets` names. They follow the form's refreshes.
void addTextureSetFields(MainWindow& window, Form& form, std::function<std::vector<int>()> chosenSets);

/// Offers another UV set or an unwrap when a model opens whose UVs repeat.
void addRepeatingUvsOffer(MainWindow& window);

} // namespace spolvero
