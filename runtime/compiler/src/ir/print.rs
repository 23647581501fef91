//! The IR as text, for tests and for debugging.

use std::fmt;

use super::{Exit, Function, Value};

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}", self.0)
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let typed = |values: &[Value]| {
            let each = values.iter().map(|&value| format!("{value}: {:?}", self.type_of(value)));
            each.collect::<Vec<_>>().join(", ")
        };
        writeln!(f, "function({})", typed(&self.parameters))?;
        for (index, block) in self.blocks.iter().enumerate() {
            writeln!(f, "b{index}:")?;
            for phi in &block.phis {
                let inputs = phi.inputs.iter().map(|(from, value)| format!("b{}: {value}", from.0));
                let inputs = inputs.collect::<Vec<_>>().join(", ");
                writeln!(f, "    {} = phi {inputs}", typed(&[phi.result]))?;
            }
            for it in &block.instructions {
                writeln!(f, "    {} = {:?} {}", typed(&it.results), it.op, list(&it.operands))?;
            }
            match &block.exit {
                Exit::Jump(target) => writeln!(f, "    jump b{}", target.0)?,
                Exit::Branch { condition, then, otherwise } => {
                    writeln!(f, "    branch {condition} b{} b{}", then.0, otherwise.0)?;
                }
                Exit::Return(results) => writeln!(f, "    return {}", list(results))?,
            }
        }
        Ok(())
    }
}

fn list(values: &[Value]) -> String {
    values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
}
