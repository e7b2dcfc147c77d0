// By code: what is wrong, a line break, and how to mend it.

export default {
  file: "The file",

  // Files
  large_record: "It is over {most} MB.\nIs it the right file?",
  large_edition: "It is over {most} kB.\nIs it the right file?",
  not_utf8: "It is not UTF-8 text.\nSave it with the encoding UTF-8.",
  too_deep: "Its lists are nested too deeply.\nIs it the right file?",
  long_key: "A key has too many dotted parts.\nNo board needs over three.",
  curly_quotes: 'Line {line} has curly quotes.\nUse straight ones ("), in a plain text editor.',
  bad_syntax: "Line {line} is not valid {syntax}.\nCheck its quotes, commas and brackets.",
  newer_format: "It has format {format}, from a newer Daytrip.\nUpgrade Daytrip to open it.",
  more: "It has more problems.\nMend these and try again.",

  // Records
  damaged_record: "It is missing or damaged.\nIs this a record that Daytrip saved?",
  bad_step: "{words} is not possible at step {step}.\nWas the record changed by hand?",
  long_game: "The page shows games of up to {most} moves.\nUse “daytrip replay” in a terminal.",

  // Score pads
  extra_cards: "That is {count} cards, and the box has {most}.\nCount them again.",
  extra_tokens: "That is {count} tokens, and the box has {most}.\nCount them again.",
  dear_seat: "{points} points is a lot for a seat.\nCheck the number printed on it.",
  shared_seat: "Two players have the seat worth {points}.\nGive each their own seat.",

  // Keys and values
  no_game: "It is missing.\nBegin the file with one of: {known}.",
  missing_key: "“{key}” is missing.\nAdd it, as in the stand-in board.",
  misspelt_key: "There is no key {key}.\nDid you mean “{guess}”?",
  unknown_key: "There is no key {key}.\nThe keys are: {known}.",
  repeated_key: "“{key}” is given twice.\nRemove one.",
  misspelt: "It cannot be {value}.\nDid you mean “{guess}”?",
  bad_choice: "It cannot be {value}.\nChoose from: {known}.",
  not_table: "It cannot be {value}.\nWrite a table with {known}.",
  not_list: "It cannot be {value}.\nWrite a list, in square brackets.",
  not_point: "It cannot be {value}.\nWrite two numbers, such as [120, 80].",
  not_text: "It cannot be {value}.\nWrite text in quotes.",
  not_name: "It cannot be {value}.\nWrite text in quotes, of 1 to {most} characters.",
  not_whole: "It cannot be {value}.\nWrite a whole number from {least} to {most}, without quotes.",
  not_number: "It cannot be {value}.\nWrite a number from {least} to {most}, without quotes.",
  exact_length: "Number of entries: {count}.\nGive {most}.",
  length: "Number of entries: {count}.\nGive from {least} to {most}.",

  // Spaces
  off_drawing: "[{x}, {y}] is outside the drawing.\nKeep it within [{width}, {height}].",
  overlap: "It is drawn on top of {other}.\nMove it.",
  none_of_kind: "No space is of kind “{kind}”.\nHave exactly one.",
  many_of_kind: "{count} spaces are of kind “{kind}”.\nHave exactly one.",

  // Goofy
  seat_order: "Each seat must be worth less than the one before.\nList them best first.",
  small_deck: "The deck would be empty from the start.\nGive more than {slots} cards in all.",
  tokens:
    "Tokens: {count}. Bonus spaces: {piles}.\nGive two tokens for each, with {most} such spaces at most.",
  twin_card:
    "{owner}’s {number} is the twin of a card of {other}’s.\nChange the number or the colour of one, so that a contest cannot tie.",
  same_name: "Another space has the same name.\nRename one of them.",
  colourless_pin: "A pin needs a colour.\nGive it one.",
  stray_colour: "Only a pin has a colour.\nRemove the colour, or make it a pin.",
  road_to_itself: "It leads from {name} to itself.\nRemove the repeat.",
  misspelt_road: "No space is called “{name}”.\nDid you mean “{guess}”?",
  road_to_nowhere: "No space is called “{name}”.\nAdd that space, or take it off the road.",
  many_roads: "{count} roads meet there.\nKeep it to {most}.",
  unreachable: "No road leads to it from the start.\nJoin it to a road, before the concert.",

  // Disneyland
  odds_total: "The three add up to {total}.\nMake them add up to 1.",
  hopeless_toy:
    "Nobody could get past this toy, so the game cannot end.\nGive the player a chance of at least {least}.",
  odd_loop: "The railway cannot join up round {count} spaces.\nAdd a space or remove one.",
  late_start: "Main Street is not first.\nList the spaces from there.",
  missing_rail:
    "It is shaded, but has no “rail”.\nThe first space has one, then every second space.",
  stray_rail:
    "It is not shaded, but has a “rail”.\nThe first space has one, then every second space.",
  maze_size: "It is empty or too large.\nDraw it at most {most} squares each way.",
  ragged_maze:
    "Row {row} is {count} long, and the first is {first}.\nMake every row the same length.",
  strange_square: "In row {row}, {mark} is not a kind of square.\nUse only: {known}",
  gateways: "Garden gateways (G): {count}.\nDraw exactly one.",
  rabbits: "White Rabbits (R): {count}.\nDraw exactly one.",
  circles: "Bottle circles (o): {count}.\nDraw exactly {wanted}.",
  walled_in: "Hedges cut the White Rabbit off from the gateway.\nJoin them with a path or a door.",
  shut_in:
    "Alice is shut in by {count} of the {layouts} ways to lay the bottles.\nAdd a door or a path, or move a circle.",
};
