//! The recursive function as real code: the lines on screen, and a whole program round them.

use super::calls::{Method, full_body, method_of};
use super::debugger::Activation;
use super::trace::{Condition, Event};
#[cfg(not(target_arch = "wasm32"))]
use crate::error::{Result, refuse};
use crate::puzzle::{Call, Plan, Step, Variant};
use crate::scenario::{CodeLanguage, Scenario};

/// What a line does when it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    BaseCaseTest,
    BaseCase,
    /// Asks whether the largest disc may go straight to the target.
    RouteTest,
    /// A step of the body of a call of this method.
    Step(Method),
    Other,
}

/// A statement, in no language yet.
#[derive(Clone, Copy)]
enum Statement {
    /// With its source, target and spare.
    Recurse([&'static str; 3]),
    Move([&'static str; 2]),
}

pub(crate) struct Listing {
    pub language: CodeLanguage,
    pub lines: Vec<String>,
    roles: Vec<Role>,
}

/// How a language begins and ends the function.
struct Outline {
    signature: Vec<&'static str>,
    base_case_test: &'static str,
    base_case: &'static str,
    has_braces: bool,
}

impl Outline {
    fn of(language: CodeLanguage) -> Self {
        match language {
            CodeLanguage::Python => Self {
                signature: vec!["def hanoi(n, source, target, spare):"],
                base_case_test: "if n == 0:",
                base_case: "return",
                has_braces: false,
            },
            CodeLanguage::JavaScript => Self {
                signature: vec!["function hanoi(n, source, target, spare) {"],
                base_case_test: "if (n === 0)",
                base_case: "return;",
                has_braces: true,
            },
            CodeLanguage::Cpp => Self {
                signature: vec!["void hanoi(int n, char source,", "           char target, char spare) {"],
                base_case_test: "if (n == 0)",
                base_case: "return;",
                has_braces: true,
            },
            CodeLanguage::Java => Self {
                signature: vec!["static void hanoi(int n, char source,", "    char target, char spare) {"],
                base_case_test: "if (n == 0)",
                base_case: "return;",
                has_braces: true,
            },
            CodeLanguage::Words => Self {
                signature: vec![say!("code-signature")],
                base_case_test: say!("code-if-no-discs"),
                base_case: say!("code-do-nothing"),
                has_braces: false,
            },
        }
    }
}

fn statements(method: Method) -> Vec<Statement> {
    use Statement::{Move, Recurse};
    let a = "source";
    let b = "target";
    let c = "spare";
    match method {
        Method::Direct => vec![Recurse([a, c, b]), Move([a, b]), Recurse([c, b, a])],
        Method::Twins => vec![Recurse([a, c, b]), Move([a, b]), Move([a, b]), Recurse([c, b, a])],
        Method::Detour => vec![Recurse([a, b, c]), Move([a, c]), Recurse([b, a, c]), Move([c, b]), Recurse([a, b, c])],
        Method::Split | Method::Magnetic => Vec::new(),
    }
}

impl Listing {
    /// The function that `call` runs. Only the four plain variants have code; other puzzles get words.
    pub fn of(scenario: &Scenario, call: Call) -> Self {
        let language = if scenario.textbook().is_some() { scenario.look().code } else { CodeLanguage::Words };
        let mut this = Self { language, lines: Vec::new(), roles: Vec::new() };
        let outline = Outline::of(language);
        for line in &outline.signature {
            this.add(0, line, Role::Other);
        }
        this.add(1, outline.base_case_test, Role::BaseCaseTest);
        this.add(2, outline.base_case, Role::BaseCase);
        let routes = scenario.puzzle.rules.routes;
        let tests_the_route = routes.is_restricted() && scenario.textbook() != Some(Variant::Adjacent);
        if tests_the_route {
            let [test, otherwise] = match language {
                CodeLanguage::Python => ["if allowed(source, target):", "else:"],
                CodeLanguage::Words => [say!("code-if-allowed"), say!("code-else")],
                _ => ["if (allowed(source, target)) {", "} else {"],
            };
            this.add(1, test, Role::RouteTest);
            this.add_body(2, Method::Direct);
            this.add(1, otherwise, Role::Other);
            this.add_body(2, Method::Detour);
            if outline.has_braces {
                this.add(1, "}", Role::Other);
            }
        } else {
            this.add_body(1, method_of(&scenario.plan, call.at_least_one()));
        }
        if outline.has_braces {
            this.add(0, "}", Role::Other);
        }
        this
    }

    fn add(&mut self, depth: usize, line: &str, role: Role) {
        let indent = if self.language == CodeLanguage::Python { "    " } else { "  " };
        self.lines.push(indent.repeat(depth) + line);
        self.roles.push(role);
    }

    fn add_body(&mut self, depth: usize, method: Method) {
        if method == Method::Split {
            for line in [say!("code-park"), say!("code-carry-rest"), say!("code-fetch")] {
                self.add(depth, line, Role::Step(method));
            }
        }
        if method == Method::Magnetic {
            self.add(depth, say!("code-by-the-faces"), Role::Other);
            for line in [say!("code-carry-magnets"), say!("code-move-magnet")] {
                self.add(depth + 1, line, Role::Step(method));
            }
        }
        let end = if self.language == CodeLanguage::Python { "" } else { ";" };
        for statement in statements(method) {
            let line = match (statement, self.language) {
                (Statement::Recurse([from, to, _]), CodeLanguage::Words) => say!("code-carry", from, to),
                (Statement::Move([from, to]), CodeLanguage::Words) => say!("code-move", from, to),
                (Statement::Recurse([from, to, via]), _) => format!("hanoi(n - 1, {from}, {to}, {via}){end}"),
                (Statement::Move([from, to]), _) => format!("move(n, {from}, {to}){end}"),
            };
            self.add(depth, &line, Role::Step(method));
        }
    }

    /// The line that a frame is on. `event` is given if it has just happened to this very frame.
    pub fn line_of(&self, plan: &Plan, frame: &Activation, event: Option<Event>) -> usize {
        let (role, nth) = match event {
            Some(Event::Call) => (Role::BaseCaseTest, 0),
            _ if frame.begun == 0 => (Role::BaseCase, 0),
            _ if method_of(plan, frame.call) == Method::Magnetic => {
                let is_move = matches!(full_body(plan, frame.call).get(frame.begun - 1), Some(Step::Move(_)));
                (Role::Step(Method::Magnetic), usize::from(is_move))
            }
            _ => (Role::Step(method_of(plan, frame.call)), frame.begun - 1),
        };
        self.lines_with(role).nth(nth).unwrap_or(0)
    }

    /// The tests that a frame has evaluated, up to and including its line.
    pub fn conditions_of(&self, plan: &Plan, frame: &Activation) -> Vec<Condition> {
        let is_base_case = frame.call.count() == 0;
        let mut conditions =
            Vec::from_iter(self.lines_with(Role::BaseCaseTest).map(|line| Condition { line, holds: is_base_case }));
        let is_in_a_branch = frame.begun > 0;
        if is_in_a_branch {
            let is_allowed = method_of(plan, frame.call) == Method::Direct;
            conditions.extend(self.lines_with(Role::RouteTest).map(|line| Condition { line, holds: is_allowed }));
        }
        conditions
    }

    fn lines_with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&line| self.roles[line] == role)
    }

    /// A call as the stack shows it.
    pub fn name_of(&self, call: Call) -> String {
        match self.language {
            CodeLanguage::Words => say!("carry-briefly", count = call.count(), from = call.from, to = call.to),
            _ => format!("hanoi({}, {}, {}, {})", call.count(), call.from, call.to, call.via()),
        }
    }
}

/// The function in Python, and its call. It needs a `move`. The scenario must be a textbook's, with Python for its code.
pub(crate) fn python_function(scenario: &Scenario) -> String {
    const ALLOWED: &str = "def allowed(source, target):\n    return source + target in (\"AB\", \"BC\", \"CA\")\n\n\n";
    let call = scenario.puzzle.whole_tower();
    let allowed = if scenario.puzzle.variant == Some(Variant::Cyclic) { ALLOWED } else { "" };
    let function = Listing::of(scenario, call).lines.join("\n");
    format!(
        "{allowed}{function}\n\n\nhanoi({}, \"{}\", \"{}\", \"{}\")\n",
        call.count(),
        call.from,
        call.to,
        call.via()
    )
}

/// A whole program that prints what `hanoi solve` prints.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn program(scenario: &Scenario) -> Result<String> {
    let puzzle = &scenario.puzzle;
    let call = puzzle.whole_tower();
    let listing = Listing::of(scenario, call);
    if scenario.textbook().is_none() {
        refuse!("no-code-for-puzzle");
    }
    let function = listing.lines.join("\n");
    let arguments = |quote| {
        format!(
            "{}, {quote}{}{quote}, {quote}{}{quote}, {quote}{}{quote}",
            call.count(),
            call.from,
            call.to,
            call.via()
        )
    };
    let allowed = |text: &'static str| if puzzle.variant == Some(Variant::Cyclic) { text } else { "" };
    Ok(match listing.language {
        CodeLanguage::Words => function + "\n",
        CodeLanguage::Python => [
            "def move(n, source, target):\n    print(f\"Move disc {n} from {source} to {target}\")\n\n\n",
            &python_function(scenario),
        ]
        .concat(),
        CodeLanguage::JavaScript => [
            "function move(n, source, target) {\n  console.log(`Move disc ${n} from ${source} to ${target}`);\n}\n\n",
            allowed("function allowed(source, target) {\n  return [\"AB\", \"BC\", \"CA\"].includes(source + target);\n}\n\n"),
            &format!("{function}\n\nhanoi({});\n", arguments('"')),
        ]
        .concat(),
        CodeLanguage::Cpp => [
            "#include <iostream>\n\nvoid move(int n, char source, char target) {\n",
            "  std::cout << \"Move disc \" << n << \" from \" << source << \" to \" << target << \"\\n\";\n}\n\n",
            allowed("bool allowed(char source, char target) {\n  return target == (source == 'C' ? 'A' : source + 1);\n}\n\n"),
            &format!("{function}\n\nint main() {{\n  hanoi({});\n}}\n", arguments('\'')),
        ]
        .concat(),
        CodeLanguage::Java => {
            let members = [
                "static void move(int n, char source, char target) {\n",
                "  System.out.println(\"Move disc \" + n + \" from \" + source + \" to \" + target);\n}\n\n",
                allowed("static boolean allowed(char source, char target) {\n  return target == (source == 'C' ? 'A' : source + 1);\n}\n\n"),
                &format!("{function}\n\npublic static void main(String[] args) {{\n  hanoi({});\n}}", arguments('\'')),
            ]
            .concat();
            let indented: String = members.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect();
            format!("public class Hanoi {{\n{indented}}}\n")
        }
    })
}
