//! Labels, jumps, `switch` and `return`.

use clspec_api::ScalarType;
use rustc_hash::FxHashMap;

use super::Checker;
use super::conversions::promoted;
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{
    Case, ExprId, ExprKind, FunctionId, Kind, LabelId, LoopLabels, Statement, number,
};

struct NamedLabel {
    id: LabelId,
    /// Where it is defined, or else where it is first used.
    position: Position,
    is_defined: bool,
}

struct OpenSwitch {
    ty: ScalarType,
    cases: Vec<Case>,
    default: Option<LabelId>,
}

/// What the checker knows about the function whose body is being read.
pub(super) struct FunctionState {
    pub id: FunctionId,
    label_count: u32,
    named_labels: FxHashMap<Symbol, NamedLabel>,
    break_targets: Vec<LabelId>,
    continue_targets: Vec<LabelId>,
    switches: Vec<OpenSwitch>,
}

impl FunctionState {
    pub fn new(id: FunctionId) -> Self {
        Self {
            id,
            label_count: 0,
            named_labels: FxHashMap::default(),
            break_targets: Vec::new(),
            continue_targets: Vec::new(),
            switches: Vec::new(),
        }
    }

    fn new_label(&mut self) -> LabelId {
        self.label_count += 1;
        LabelId(self.label_count - 1)
    }

    fn named_label(&mut self, name: Symbol, position: Position) -> &mut NamedLabel {
        let id = self.new_label();
        self.named_labels.entry(name).or_insert(NamedLabel { id, position, is_defined: false })
    }
}

impl Checker<'_, '_> {
    fn state(&mut self) -> &mut FunctionState {
        self.current.as_mut().expect("the parser reads statements only inside a function")
    }

    pub fn goto(&mut self, name: Symbol, position: Position) -> Statement {
        Statement::Jump(self.state().named_label(name, position).id)
    }

    pub fn label(&mut self, name: Symbol, position: Position) -> Statement {
        let label = self.state().named_label(name, position);
        let (id, previous) = (label.id, std::mem::replace(&mut label.position, position));
        if std::mem::replace(&mut label.is_defined, true) {
            self.redefinition(name, position, previous);
        }
        Statement::Label(id)
    }

    pub(super) fn report_missing_labels(&mut self) {
        let mut labels: Vec<_> =
            self.state().named_labels.drain().filter(|(_, label)| !label.is_defined).collect();
        labels.sort_by_key(|(_, label)| label.id.0);
        for (name, label) in labels {
            self.error(
                label.position,
                format!("use of undeclared label '{}'", &self.session.names[name]),
            );
        }
    }

    pub fn begin_loop(&mut self) -> LoopLabels {
        let state = self.state();
        let labels = LoopLabels { on_continue: state.new_label(), on_break: state.new_label() };
        state.continue_targets.push(labels.on_continue);
        state.break_targets.push(labels.on_break);
        labels
    }

    pub fn finish_loop(&mut self) {
        self.state().continue_targets.pop();
        self.state().break_targets.pop();
    }

    pub fn break_statement(&mut self, position: Position) -> Result<Statement> {
        let target = self.state().break_targets.last().copied();
        target
            .map(Statement::Jump)
            .ok_or_else(|| self.error(position, "'break' is not in a loop or a switch"))
    }

    pub fn continue_statement(&mut self, position: Position) -> Result<Statement> {
        let target = self.state().continue_targets.last().copied();
        target
            .map(Statement::Jump)
            .ok_or_else(|| self.error(position, "'continue' is not in a loop"))
    }

    /// The value that a `switch` decides on.
    pub fn switch_value(&mut self, value: ExprId) -> Result<ExprId> {
        let value = self.value(value);
        if !self.ty(value).is_integer() {
            return Err(self.error_at(
                value,
                format!("a switch takes an integer, not '{}'", self.spell_type_of(value)),
            ));
        }
        Ok(self.convert(value, promoted(self.ty(value))))
    }

    /// Returns the label of the switch's end.
    pub fn begin_switch(&mut self, value: ExprId) -> LabelId {
        let ty = self.ty(value).element();
        let state = self.state();
        let end = state.new_label();
        state.break_targets.push(end);
        state.switches.push(OpenSwitch { ty, cases: Vec::new(), default: None });
        end
    }

    /// A label for the values from the first to the last of `range`, or `default` if there is none.
    pub fn case(&mut self, range: Option<(i128, i128)>, position: Position) -> Result<Statement> {
        let label = self.state().new_label();
        let Some(switch) = self.state().switches.last_mut() else {
            return Err(self.error(position, "this label is not in a switch"));
        };
        if let Some((first, last)) = range {
            let [first, last] = [first, last]
                .map(|value| number::integer(number::wrap(value, switch.ty), switch.ty));
            switch.cases.extend((first <= last).then_some(Case { first, last, label, position }));
        } else if switch.default.replace(label).is_some() {
            return Err(self.error(position, "this switch already has a default label"));
        }
        Ok(Statement::Label(label))
    }

    /// The jump at the top of the switch whose body has just been read.
    pub fn finish_switch(&mut self, value: ExprId, end: LabelId) -> Statement {
        self.state().break_targets.pop();
        let open = self.state().switches.pop();
        let (mut cases, default) =
            open.map(|switch| (switch.cases, switch.default)).unwrap_or_default();
        cases.sort_by_key(|case| case.first);
        for pair in cases.windows(2).filter(|pair| pair[1].first <= pair[0].last) {
            self.error(pair[1].position, format!("duplicate case value {}", pair[1].first));
            self.note(pair[0].position, "the other case is here");
        }
        Statement::Switch { value, cases, otherwise: default.unwrap_or(end) }
    }

    pub fn return_statement(
        &mut self,
        value: Option<ExprId>,
        position: Position,
    ) -> Result<Statement> {
        let function = self.state().id;
        let result = self.tree[function].result;
        let value = match value {
            None if !result.is_void() => {
                return Err(self.error(position, "this function must return a value"));
            }
            Some(value) if !result.is_void() => {
                Some(self.convert_implicitly(value, result, "a return")?)
            }
            Some(value) if !self.ty(value).is_void() => {
                return Err(self.error_at(value, "a void function cannot return a value"));
            }
            _ => value,
        };
        Ok(Statement::Return(value))
    }

    /// `({ statements })`, whose expressions start at number `first`.
    pub fn statement_expression(
        &mut self,
        mut statements: Vec<Statement>,
        first: usize,
        position: Position,
    ) -> ExprId {
        let mut result = None;
        if let Some(&Statement::Expression(last)) = statements.last() {
            statements.pop();
            result = Some(self.value(last));
        }
        let ty = result.map_or(Kind::Void.into(), |result| self.ty(result).unqualified());
        self.add_enclosing(ExprKind::Statements(statements, result), ty, position, first)
    }
}
