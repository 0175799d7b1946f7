-- Does in the open treebank what a user would, and prints what Neovim showed, as JSON.
local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 20), "Neovim never got " .. what)
end

local function problems()
  return vim.tbl_map(function(diagnostic)
    return (diagnostic.lnum + 1) .. ": " .. diagnostic.code
  end, vim.diagnostic.get(0))
end

vim.cmd.edit(arg[1])
wait_for("diagnostics", function() return #problems() > 0 end)
local seen = { before = problems() }

vim.fn.search("NOUN")
vim.cmd.normal("K")
wait_for("a hover", function() return vim.b.lsp_floating_preview ~= nil end)
local hover = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
seen.hover = table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, true), "\n")

vim.diagnostic.jump({ count = 1 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
wait_for("a quick fix", function() return vim.bo.modified end)
wait_for("new diagnostics", function() return not vim.deep_equal(problems(), seen.before) end)
seen.after = problems()

vim.cmd("silent write")
io.stdout:write(vim.json.encode(seen))
