//! Offers the table of settings as flags on every command.

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::error::{Result, refuse};
use crate::scenario::{Change, SETTINGS, Scenario, Scope, Setting, Settings};

/// Every command accepts every setting, so that one set of flags serves them all. Its help lists those it uses.
pub(super) fn attach(command: Command) -> Command {
    let name = command.get_name().to_owned();
    if matches!(name.as_str(), "lessons" | "completions") {
        return command;
    }
    let uses = |setting: Setting| is_used_by(&name, setting);
    let own: Vec<_> = command.get_arguments().filter_map(|arg| arg.get_long().map(str::to_owned)).collect();
    let rows = SETTINGS.iter().filter(|row| !own.iter().any(|own| own == row.name));
    command.args(rows.map(|row| {
        let arg = Arg::new(id(row.setting)).long(row.name).aliases(row.alias).help(row.help).hide(!uses(row.setting));
        let arg = arg.short((row.setting == Setting::Discs).then_some('n')).value_name(row.name.to_uppercase());
        let arg = arg.action(if row.setting == Setting::Versus { ArgAction::Append } else { ArgAction::Set });
        match row.scope {
            Scope::Puzzle => arg.help_heading("Puzzle").allow_negative_numbers(true),
            Scope::Time => arg.help_heading("Time").allow_negative_numbers(true),
            Scope::Picture => arg.help_heading("Picture").allow_hyphen_values(true),
            Scope::Interactive => {
                let heading = if name == "render" { "Time" } else { "Window" };
                arg.help_heading(if row.setting == Setting::Sound { "Sound" } else { heading })
                    .value_name("on|off")
                    .num_args(0..=1)
                    .default_missing_value("on")
            }
        }
    }))
}

fn is_used_by(command: &str, setting: Setting) -> bool {
    match command {
        "translate" | "voice" => setting == Setting::Language,
        "mark" if setting == Setting::Language => true,
        "solve" | "code" | "trace" | "check" | "mark" if setting == Setting::Versus => false,
        "solve" | "count" | "code" | "at" | "check" | "mark" | "legend" | "play" if setting == Setting::Program => {
            false
        }
        "solve" => setting.scope() == Scope::Puzzle || setting == Setting::At,
        "count" => setting.scope() == Scope::Puzzle || matches!(setting, Setting::Speed | Setting::FinishIn),
        "code" => setting.scope() == Scope::Puzzle || setting == Setting::Code,
        "at" | "trace" | "check" | "mark" => setting.scope() == Scope::Puzzle,
        "render" if setting == Setting::Since => false,
        "render" => {
            setting.scope() <= Scope::Picture || matches!(setting, Setting::Sound | Setting::Loop | Setting::Reverse)
        }
        _ => true,
    }
}

fn id(setting: Setting) -> String {
    format!("setting-{}", setting.name())
}

/// The settings that were given, before or after the command's name.
pub(super) struct Flags(pub Vec<Change>);

impl Flags {
    pub fn of(matches: &ArgMatches) -> Result<Self> {
        let is_given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
        // Groups of flags have ids too, in capitals.
        let mut own = matches
            .ids()
            .map(clap::Id::as_str)
            .filter(|id| !id.starts_with("setting-") && id.starts_with(char::is_lowercase));
        if let Some((command, flag)) = matches.subcommand_name().zip(own.find(is_given)) {
            refuse!("flag-before-command", flag = flag.replace('_', "-"), command);
        }
        let given = |setting: Setting| {
            let levels = matches.subcommand().map(|(_, matches)| matches).into_iter().chain([matches]);
            let values = levels.filter_map(|matches| matches.try_get_many::<String>(&id(setting)).ok()?).next()?;
            Some(setting.parse(&Vec::from_iter(values.cloned()).join(";")))
        };
        // To pass it over would pass the built-in solution off as the program's.
        if let Some(command) = matches.subcommand_name()
            && !is_used_by(command, Setting::Program)
            && given(Setting::Program).is_some()
        {
            refuse!("command-takes-no-program", command);
        }
        SETTINGS.iter().filter_map(|row| given(row.setting)).collect::<Result<_>>().map(Self)
    }

    /// The settings, on top of a command's own `defaults`.
    pub fn settings(&self, defaults: &[Change]) -> Result<Settings> {
        if defaults.is_empty() { Ok(Settings::with(&self.0)) } else { Settings::with(defaults).edited(&self.0) }
    }

    pub fn scenario(&self) -> Result<Scenario> {
        let scenario = Scenario::new(self.settings(&[])?)?;
        scenario.start()?;
        Ok(scenario)
    }
}
